"""Scoring a model: `evaluate`, its report, and the scoreboard."""
