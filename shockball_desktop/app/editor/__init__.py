"""The world and rules editor: a draft of a mod, the changes that can be made to it, and a trial of its rules."""
