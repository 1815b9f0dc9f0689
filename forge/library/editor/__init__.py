"""The table editor, which the admin and a campaign's own tables share."""
