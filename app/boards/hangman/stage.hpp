#pragma once

#include "gl/guillotine.hpp"
#include "session/session.hpp"
#include "ui/context.hpp"

namespace retroscena::hangman {

/// The guillotine on the board: how it moves as the round goes on, and its picture in each window.
class Stage {
public:
    /// Call with each new view. Only a step that was just made sets anything moving.
    void follow(const View& view, Arrival arrival);

    /// Whether the ending is still being played.
    bool closing(ui::Context& ui) const;

    void draw(ui::Context& ui, ui::Rect area);
    void release(const ui::Context& ui) { guillotines_.erase(&ui); }

private:
    static constexpr double long_ago = -1e9;

    /// Null in a window's first frame, which should not wait for shaders to compile.
    Result<gl::Guillotine>* guillotine_for(ui::Context& ui);

    gl::Pose pose_;
    long serial_ = 0;
    double dropped_at_ = long_ago;
    double ended_at_ = long_ago;
    std::map<const ui::Context*, std::optional<Result<gl::Guillotine>>> guillotines_;
};

} // namespace retroscena::hangman
