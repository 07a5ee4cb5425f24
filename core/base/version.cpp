#include "base/version.hpp"

namespace retroscena {

std::string_view version() {
    return RETROSCENA_VERSION;
}

} // namespace retroscena
