"""What the views and middleware of every app may use."""
