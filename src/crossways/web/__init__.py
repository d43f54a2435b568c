"""The page: server-rendered forms, which a few small scripts update in place. It holds no rules."""
