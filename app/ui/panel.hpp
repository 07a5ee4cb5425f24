#pragma once

#include "base/message.hpp"

namespace retroscena::ui {

class Context;

/// Something that can be docked: a board, an inspector.
class Panel {
public:
    Panel() = default;
    virtual ~Panel() = default;
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    /// Stored in saved layouts, so it never changes.
    [[nodiscard]] virtual std::string id() const = 0;
    [[nodiscard]] virtual Message title() const = 0;

    /// Boards scale to their space instead.
    [[nodiscard]] virtual bool scrolls() const { return true; }

    /// Fills the current ImGui window's content region, which `content_rect()` gives.
    virtual void draw(Context& ui) = 0;
};

} // namespace retroscena::ui
