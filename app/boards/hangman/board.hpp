#pragma once

#include "boards/board.hpp"

namespace retroscena::hangman {

std::unique_ptr<Board> make_board(Session& session);

} // namespace retroscena::hangman
