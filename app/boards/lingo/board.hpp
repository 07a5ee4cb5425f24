#pragma once

#include "boards/board.hpp"

namespace retroscena::lingo {

std::unique_ptr<Board> make_board(Session& session);

} // namespace retroscena::lingo
