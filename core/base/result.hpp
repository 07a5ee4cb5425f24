#pragma once

#include "base/message.hpp"

#include <tl/expected.hpp>

namespace retroscena {

/// A value, or the reason why there is none.
template <class T>
using Result = tl::expected<T, Message>;

using Refusal = tl::unexpected<Message>;

template <class... Arguments>
Refusal refuse(std::string_view key, const Arguments&... arguments) {
    return Refusal(message(key, arguments...));
}

/// Hands a failed result's reason on to the caller.
template <class T>
Refusal pass_on(const Result<T>& failed) {
    return Refusal(failed.error());
}

} // namespace retroscena
