"""What the play screen and the campaign page are built on, and all that a panel may ask of them."""
