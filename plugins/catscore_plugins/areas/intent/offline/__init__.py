"""The default rater: word lists and a small linear model, with no network."""

from catscore_plugins.areas.intent.offline.clarity import rate_clarity
from catscore_plugins.areas.intent.offline.classifier import classify
from catscore_plugins.areas.intent.offline.reading import Reading
from catscore_plugins.areas.intent.offline.relevance import rate_context, rate_relevance
from catscore_plugins.areas.intent.offline.specifics import rate_examples, rate_rules
from catscore_plugins.areas.intent.ratings import Assessment
from catscore_plugins.areas.intent.submission import Submission


def detect_intent(submission: Submission) -> str:
    return classify(Reading(submission), submission.possible_intents)


def assess(submission: Submission) -> Assessment:
    reading = Reading(submission)
    intent = classify(reading, submission.possible_intents)
    ratings = {
        "clarity": rate_clarity(reading, intent),
        "problem_relevance": rate_relevance(reading),
        "examples": rate_examples(reading, intent),
        "rules": rate_rules(reading, intent),
        "context": rate_context(reading, intent),
    }
    return Assessment(intent, ratings, "rules")
