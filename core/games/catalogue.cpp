#include "games/catalogue.hpp"

namespace retroscena {

#define DECLARE(name)                                                                                                  \
    namespace name {                                                                                                   \
    Game game();                                                                                                       \
    }
RETROSCENA_EACH_GAME(DECLARE)
#undef DECLARE

Catalogue catalogue() {
#define LIST(name) name::game(),
    static const std::array games{RETROSCENA_EACH_GAME(LIST)};
#undef LIST
    return games;
}

} // namespace retroscena
