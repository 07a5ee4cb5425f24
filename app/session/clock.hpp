#pragma once

#include <optional>

namespace retroscena {

/// Turns the wall clock into the whole milliseconds that the games take as input.
class Clock {
public:
    /// Whether time would pass for a game that counts it.
    [[nodiscard]] bool running() const { return state_ == State::running; }

    /// Stopped by the user or by a move through the history, and not merely waiting for the first key.
    [[nodiscard]] bool paused() const { return state_ == State::paused || state_ == State::held; }

    void set_paused(bool paused) { state_ = paused ? State::paused : State::running; }

    /// The first key or click on a board starts it.
    void touch() { state_ = state_ == State::waiting ? State::running : state_; }

    /// Stops it until the next step.
    void hold() { state_ = state_ == State::paused ? state_ : State::held; }
    void stepped() { state_ = state_ == State::paused ? state_ : State::running; }

    /// Stops it for the next tick only: for a board whose options are open, say.
    void skip_tick() { skipping_ = true; }

    /// The milliseconds since the last tick, or none if the clock stood still then or stands still now.
    int tick(double now, bool counting);

private:
    enum class State { waiting, running, held, paused };

    State state_ = State::waiting;
    bool skipping_ = false;
    std::optional<double> last_;
};

} // namespace retroscena
