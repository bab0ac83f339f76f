"""What a phone stores."""
