#include "cli/exit_status.hpp"

#include <fmt/core.h>

namespace retroscena {

int complain(const Texts& texts, const Message& why, int status) {
    // Where both streams go to one place, the complaint should follow the output that came before it.
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", texts.say(why));
    return status;
}

} // namespace retroscena
