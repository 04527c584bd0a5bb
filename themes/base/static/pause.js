// This does nothing. A browser stops reading a page at a script until the styles have come, and then draws what it has.
// With no such stop it reads a long page to the end while it waits, and lays all of it out before it shows a word.
