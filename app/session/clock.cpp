#include "session/clock.hpp"

#include <algorithm>
#include <utility>

namespace retroscena {

int Clock::tick(double now, bool counting) {
    if (std::exchange(skipping_, false) || !counting || !running()) {
        last_.reset();
        return 0;
    }
    // A running clock ticks every second. A longer gap is a laptop that slept, or a frame that stalled.
    constexpr double longest_gap = 2;
    const double since = std::max(last_.value_or(now), now - longest_gap);
    const int milliseconds = static_cast<int>((now - since) * 1000);
    last_ = since + milliseconds / 1000.0;
    return milliseconds;
}

} // namespace retroscena
