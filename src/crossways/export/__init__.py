"""One model of a campaign as a book, and a writer for each format."""
