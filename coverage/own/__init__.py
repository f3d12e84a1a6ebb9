"""`qiref coverage`: what a user's own cases cover of a piece or topic."""
