# The combat exercise, written without the engine. The tests change one phrase at a time to make other pupils of it.
function least(n) { return n < 1 ? 1 : n }
NR == 1 { kind = $0 }
NR == 2 { name = $0 }
NR == 3 { health = full = $1 }
NR == 4 { offence = $1 }
NR == 5 { defence = $1 }
NR == 6 { count = $1; ability = "No ability set" }
NR <= 6 { next }
$1 == "status" { printf "%s: %d/%d HP\n", name, health, full }
$1 == "attack" {
    printf "%s attacks for %d damage\n", name, kind == "mage" ? offence * 2 : kind == "archer" ? offence + 5 : offence
}
$1 == "defend" {
    d = $2 + 0
    if (kind == "warrior") taken = least(d - defence)
    if (kind == "mage") taken = least(d - int(defence / 2))
    if (kind == "archer") taken = least(defence > 10 ? d - int(d / 4) : d)
    health -= taken
    if (health < 0) health = 0
    printf "%s takes %d damage\n", name, taken
}
$2 == "fire" { ability = "Casts fireball for " $3 " damage" }
$2 == "ice" { ability = "Casts ice shard for " $3 " damage" }
$2 == "strike" { ability = "Performs power strike at " $3 "x damage" }
$1 == "useability" { print ability }
