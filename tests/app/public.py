"""Finds every public command and query."""

from inspect import getmembers, ismethod


def methods_of(thing, prefix=""):
    return {prefix + name: one for name, one in getmembers(thing, ismethod) if not name.startswith("_")}


def commands_of(career):
    return methods_of(career.commands)


def queries_of(career):
    found = methods_of(career.queries)
    for name, subject in vars(career.queries).items():
        found |= {} if name.startswith("_") else methods_of(subject, f"{name}.")
    return found
