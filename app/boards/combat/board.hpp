#pragma once

#include "boards/board.hpp"

namespace retroscena::combat {

std::unique_ptr<Board> make_board(Session& session);

} // namespace retroscena::combat
