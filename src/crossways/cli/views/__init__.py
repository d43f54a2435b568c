"""A campaign as lines for a person and as data for a script. Commands and the prompt share them."""
