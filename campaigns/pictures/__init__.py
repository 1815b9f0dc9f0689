"""Pictures in prose, portraits and the backgrounds of maps. See docs/pictures.md."""
