#include "engine/timeline.hpp"

namespace retroscena {

bool Timeline::has(Place place) const {
    return place.line >= 0 && place.line < std::ssize(lines_) && place.step >= 0 &&
           place.step <= lines_[place.line].last();
}

Place Timeline::home_of(Place place) const {
    while (place.step < lines_[place.line].first) {
        place.line = lines_[place.line].parent;
    }
    return place;
}

const Step& Timeline::at(Place place) const {
    const Line& line = lines_[home_of(place).line];
    return line.steps[place.step - line.first];
}

void Timeline::push(Step step) {
    if (empty()) {
        lines_.emplace_back();
    } else if (here_.step < last_step()) {
        lines_.push_back({.parent = home_of(here_).line, .first = here_.step + 1});
        here_.line = static_cast<int>(lines_.size()) - 1;
    }
    lines_[here_.line].steps.push_back(std::move(step));
    here_.step = last_step();
    ++size_;
}

/// Rounds follow one another along a line, so the end of one can be found by halving.
int Timeline::last_step_of_round() const {
    int low = here().step;
    for (int high = last_step(); low < high;) {
        const int middle = (low + high + 1) / 2;
        if (at({here().line, middle}).round == at(here()).round) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

} // namespace retroscena
