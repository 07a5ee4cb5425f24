#pragma once

#include "boards/board.hpp"
#include "panels/tool.hpp"
#include "ui/rect.hpp"

namespace retroscena {

/// What the class sees: the active board, large, and whatever the teacher has sent there. It is drawn from the
/// masked view, whatever the teacher's own panels show, until the teacher reveals the secret here.
class ClassScreen {
public:
    explicit ClassScreen(Session& session) : session_(session) {}

    void draw(ui::Context& ui, Board& board, const std::vector<std::unique_ptr<Tool>>& tools);

    /// Lasts for the present round only.
    void reveal(bool shown);
    [[nodiscard]] bool revealed() const { return revealed_round_ == present_round(); }

private:
    using RoundId = std::tuple<long, std::string_view, int>;

    [[nodiscard]] RoundId present_round() const;
    void draw_secrets(ui::Context& ui, ui::Rect line);

    Session& session_;
    std::optional<RoundId> revealed_round_;
};

/// Fills an area with a board and nothing else.
void draw_board_alone(ui::Context& ui, ui::Rect area, Board& board);

} // namespace retroscena
