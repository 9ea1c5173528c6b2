"""Run source on data and steps under limits, and report what happened.

Nothing here knows what a case expects.
"""
