#pragma once

#include "boards/board.hpp"

namespace retroscena::poetry {

std::unique_ptr<Board> make_board(Session& session);

} // namespace retroscena::poetry
