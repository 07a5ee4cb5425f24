#pragma once

#include "engine/explain.hpp"

namespace retroscena::why {

/// The note with the last figure, if that figure's first strip is a row of marks.
const Note* marked_figure(const Explanation& why);

/// The question that an explanation answers.
///
/// A field may have its own, "question.NAME", whose slots take the value and its owner. Its variants are ".masked",
/// ".empty", ".item" for an item of a list, ".VALUE" for one choice, and ".part" or ".part.LETTER" for one letter,
/// whose place from 1 and index from 0 are then the third and fourth slots. Without one, the field's label is quoted.
Message heading_of(const Explanation& why, const View& view, const Texts& texts);

} // namespace retroscena::why
