"""The parts of scripts/describe-api."""
