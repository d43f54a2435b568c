"""BITS: Body, Insight, Thought, Skills, a 2d6 system by Jimmy Chattin."""
