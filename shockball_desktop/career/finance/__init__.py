"""The ledger, tickets, buildings and debt."""
