"""The default rater: word lists and a small linear model, with no network."""

from catscore import Sample
from catscore_plugins.areas.intent.offline.clarity import rate_clarity
from catscore_plugins.areas.intent.offline.classifier import classify
from catscore_plugins.areas.intent.offline.reading import Reading
from catscore_plugins.areas.intent.offline.relevance import rate_context, rate_relevance
from catscore_plugins.areas.intent.offline.specifics import rate_examples, rate_rules
from catscore_plugins.areas.intent.ratings import Assessment, read_ratings
from catscore_plugins.areas.intent.submission import Submission


def assess(sample: Sample) -> Assessment:
    """Whatever the row supplies, an intent or ratings, is kept."""
    submission = Submission.of(sample)
    if supplied := read_ratings(sample.fields.get("rubrics")):
        intent = submission.intent or classify(Reading(submission), submission.possible_intents)
        return Assessment(intent, supplied, "supplied")
    reading = Reading(submission)
    intent = classify(reading, submission.possible_intents)
    ratings = {
        "clarity": rate_clarity(reading, intent),
        "problem_relevance": rate_relevance(reading, intent),
        "examples": rate_examples(reading, intent),
        "rules": rate_rules(reading, intent),
        "context": rate_context(reading, intent),
    }
    return Assessment(intent, ratings, "rules")
