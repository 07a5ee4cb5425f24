#include "boards/board.hpp"

#include "boards/combat/board.hpp"
#include "boards/hangman/board.hpp"
#include "boards/lingo/board.hpp"
#include "boards/poetry/board.hpp"

namespace retroscena {

bool Board::run(const Command& command) {
    const auto reply = session_.run_in(game_, command);
    problem_ = reply ? std::nullopt : std::optional(reply.error());
    problem_serial_ = arrival().serial;
    return reply.has_value();
}

std::optional<Message> Board::problem() const {
    return problem_serial_ == arrival().serial ? problem_ : std::nullopt;
}

std::vector<std::unique_ptr<Board>> make_boards(Session& session) {
    std::vector<std::unique_ptr<Board>> boards;
    boards.push_back(lingo::make_board(session));
    boards.push_back(hangman::make_board(session));
    boards.push_back(poetry::make_board(session));
    boards.push_back(combat::make_board(session));
    return boards;
}

} // namespace retroscena
