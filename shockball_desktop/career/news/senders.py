"""Who a letter is from."""

from shockball_desktop.text.translate import Phrase

LEAGUE_NEWS = Phrase("League news")
THE_LEAGUE = Phrase("The league")
THE_BOARD = Phrase("The board")
THE_PHYSIO = Phrase("The physio")
THE_ACADEMY = Phrase("The academy")
THE_WORKSHOP = Phrase("The workshop")
THE_TOUR = Phrase("The tour")
YOUR_AGENT = Phrase("Your agent")
COLONIES_OFFICE = Phrase("Your office for the colonies")
PLAYERS_AGENT = Phrase("Player's agent")
