# Reads `logins`, then the lines of old_logins, and says whose login changes.
FILENAME == "logins" { listed[tolower($4)] = 1; next }
!($2 in listed) { print $2 " can no longer log in with a password, since auth.users lacks that address."; next }
$3 == "published" { print $2 " has upstream's published password, and gets a new one." }
$3 == "unknown" { print $2 " gets a new password unless an earlier run has carried it over, since its hash was not found." }
$3 == "own" { own++ }
END { if (own) print own (own == 1 ? " user keeps" : " users keep") " the password. The Secret holds only its hash." }
