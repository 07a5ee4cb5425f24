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

    /// The board alone, with a lesson's narration under it, for a projector that mirrors the teacher's screen.
    void draw_mirrored(ui::Context& ui, ui::Rect area, Board& board, const std::vector<std::unique_ptr<Tool>>& tools);

    /// Lasts until the round changes, a secret is edited, or the teacher hides it again.
    void reveal(bool shown);
    bool revealed();

private:
    struct Revealed {
        RoundId round;
        std::vector<Field> secrets;

        bool operator==(const Revealed&) const = default;
    };

    Revealed present_secrets();
    void draw_secrets(ui::Context& ui, ui::Rect line);
    void draw_tools(ui::Context& ui, ui::Rect area, const std::vector<std::unique_ptr<Tool>>& tools,
                    bool (Tool::*wanted)() const);

    Session& session_;
    std::optional<Revealed> revealed_;
};

/// Fills an area with a board and nothing else.
void draw_board_alone(ui::Context& ui, ui::Rect area, Board& board);

} // namespace retroscena
