"""Importing a vault in the browser: upload it, choose its campaigns, and wait for the report."""
