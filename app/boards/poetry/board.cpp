#include "boards/poetry/board.hpp"

namespace retroscena::poetry {

struct Placeholder : Board {
    using Board::Board;
    void draw(ui::Context&) override {}
    void present(ui::Context&) override {}
    void press(const ui::KeyPress&) override {}
};

std::unique_ptr<Board> make_board(Session& session) {
    return std::make_unique<Placeholder>(session, "poetry");
}

} // namespace retroscena::poetry
