#pragma once

#include "base/texts.hpp"
#include "engine/trace.hpp"

// How the pieces of a note are put into words, for the terminal and the Why panel alike.
namespace retroscena {

bool is_masked(const Input& value);

/// A value as a reader knows it. If there is a text "choice.NAME", values of that name are code words: each is said as
/// "value.WORD", in that text's slot.
Message in_words(const Input& value, const Texts& texts);

/// The text "rule.RULE". Where an input is empty or masked, "rule.RULE.empty" or "rule.RULE.masked" stands in for it if
/// there is one, so that no sentence quotes nothing, or a row of dots.
std::string sentence_of(const Note& note, const Texts& texts);

} // namespace retroscena
