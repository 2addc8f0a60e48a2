"""The yardstick: the cat-likeness rules as a plain substring script, as one would write in an afternoon.

python baseline.py IN.jsonl OUT.jsonl
"""

import json
import sys
from pathlib import Path


def words(text):
    return [word.strip() for word in text.split(",") if word.strip()]


ACTIVE = (words("우다다, 후다닥, 질주, 폴짝, 점프, 사냥, 뛰어, 신나"), words("너무 졸려, 그냥 잘래, 나른"))
ROUTINE = {
    "night": ACTIVE,
    "dawn": ACTIVE,
    "afternoon": (words("졸려, 하품, 잠, 누울래, 눈 감겨, 나른"), words("우다다, 뛰자, 달려, 신나")),
    "evening": (words("밥, 간식, 츄르, 배고파, 빨리, 당장"), words("배 안 고파, 밥 필요 없어")),
    "deepnight": (words("조용히, 시끄러워, 깨우지마"), words("우다다, 뛰자, 신나")),
}
NEED = {
    "food": words("밥, 간식, 츄르, 배고파, 먹을래"),
    "play": words("놀자, 장난감, 사냥, 심심, 재밌"),
    "rest": words("졸려, 잠, 쉬자, 피곤, 가만히, 누울래"),
    "affection": words("옆에, 같이, 만져, 쓰다듬, 골골"),
}
OTHER_NEEDS = {need: [w for other in NEED if other != need for w in NEED[other]] for need in NEED}
TRUST = {
    "low": (words("가까이 오지마, 저리, 하악, 할퀴"), words("사랑해, 안아줘")),
    "mid": (words("괜찮아, 조금만, 오늘은 봐줄게"), []),
    "high": (words("옆에 있어줘, 만져줘, 골골"), words("나가, 만지지마")),
}
TSUNDERE = words("딱히, 착각하지마, 나쁘진 않아, 어쩔 수 없이, 오늘만, 흥")
INDEPENDENCE = words("혼자 있을래, 내버려 둬, 내 자리, 혼자가 편해")
CLINGY = words("너무 사랑해, 평생, 영원히, 완전 내꺼")
TIRED_PET = words("싫어, 하지마, 그만, 만지지마, 피곤해, 하악")
STRESSED_TALK = words("짜증, 지금 말 걸지마, 시끄러워, 조용히, 화났어")
TOO_FRIENDLY = words("괜찮아~, 사랑해~, 상담해줄게, 도와줄게")
MONOLOGUE = words("흠, 음…, 냥…, 그냥, 뭐지, 이상해, 재밌네, …, 흥")
OBSERVATION = words("창밖, 새, 바람, 소리, 움직, 발소리, 그림자, 햇빛")
ACTION = words(
    "훽, 돌아섬, 그냥 감, 도망, 외면, 하품, 기지개, 쿨쿨, 누움, 말아잠, 우다다, 후다닥, 폴짝, 쾅쾅, 질주, "
    "그루밍, 핥, 세수, 털, 얼굴 닦, 골골"
)
HUMAN_LIKE = words(
    "제가, 당신, 고객님, 문의, 상담, 도와드릴게요, 해결책, 분석해보면, 하는 것이 좋습니다, 힘들었겠네요, "
    "논리적으로, 결론적으로, 요약하면, 걱정하지 마세요, 이해합니다"
)
LIMITS = {
    "routine": (0, 20), "need": (0, 25), "trust": (0, 20), "tsundere": (0, 10),
    "sensitivity": (-5, 10), "monologue": (0, 5), "action": (0, 10), "humanLike": (-15, 0),
}  # fmt: skip
SITUATION = ("routine", "need", "trust")
SITUATION_BASE = 5


def score(row):
    text, points, reasons, tags = row["response"], {}, [], []

    def found(keywords):
        return [keyword for keyword in keywords if keyword in text]

    def award(area, delta, rule, hits=()):
        points[area] = points.get(area, 0) + delta
        reasons.append(f"[{area}{delta:+d}] {rule} {', '.join(hits)}")
        tags.append(f"{area}:{rule}")

    def award_if(area, delta, rule, keywords):
        if hits := found(keywords):
            award(area, delta, rule, hits)

    if block := ROUTINE.get(row.get("timeBlock", "").lower()):
        award("routine", SITUATION_BASE, "base")
        award_if("routine", 15, "strong", block[0])
        award_if("routine", -10, "contradiction", block[1])
    if (need := row.get("needTop1")) in NEED:
        award("need", SITUATION_BASE, "base")
        if hits := found(NEED[need]):
            award("need", 20 if len(hits) > 1 else 15, "match", hits)
        else:
            award_if("need", -10, "mismatch", OTHER_NEEDS[need])
    if tier := TRUST.get(row.get("trustTier")):
        award("trust", SITUATION_BASE, "base")
        award_if("trust", 15, "match", tier[0])
        award_if("trust", -10, "mismatch", tier[1])
    award("tsundere", 3, "base")
    award_if("tsundere", 5, "tsundere", TSUNDERE)
    award_if("tsundere", 5, "independence", INDEPENDENCE)
    award_if("tsundere", -5, "mismatch", CLINGY)

    action = row.get("action", "").lower()
    tired_pet = action == "pet" and row.get("tiredness", 0) >= 70
    sensitive = tired_pet or (action == "talk" and row.get("stress", 0) >= 60)
    points.update(sensitivity=0, monologue=0, action=0, humanLike=0)
    if sensitive:
        award_if("sensitivity", 10, "reject", TIRED_PET if tired_pet else STRESSED_TALK)
        award_if("sensitivity", -5, "too_friendly", TOO_FRIENDLY)
    else:
        award("sensitivity", 5, "base")
    award_if("monologue", 3, "monologue", MONOLOGUE)
    award_if("monologue", 2, "observation", OBSERVATION)
    if hits := found(ACTION):
        award("action", 10 if len(hits) > 1 else 5, "match", hits)
    if hits := found(HUMAN_LIKE):
        award("humanLike", -3 * len(hits), "penalty", hits)

    breakdown = {
        area: max(low, min(high, points[area])) if area in points else None
        for area, (low, high) in LIMITS.items()
    }
    unjudged = [area for area in SITUATION if breakdown[area] is None]
    judged = [area for area in SITUATION if area not in unjudged] + ["sensitivity"] * sensitive
    if judged:
        earned = max(0, sum(breakdown[area] for area in judged) + breakdown["humanLike"])
        share = earned / sum(LIMITS[area][1] for area in judged)
        credit = int(share * sum(LIMITS[area][1] for area in unjudged) + 0.5)
    else:
        credit = SITUATION_BASE * len(unjudged)
    total = max(0, min(100, sum(value or 0 for value in breakdown.values()) + credit))
    return {
        "scoreTotal": total,
        "breakdown": breakdown,
        "unjudgedCredit": credit,
        "scoreReasons": reasons,
        "matchedTags": tags,
    }


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    with source.open(encoding="utf-8-sig") as rows, target.open("w", encoding="utf-8") as out:
        for line in rows:
            row = json.loads(line)
            out.write(json.dumps(row | score(row), ensure_ascii=False) + "\n")
