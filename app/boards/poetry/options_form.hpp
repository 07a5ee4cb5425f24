#pragma once

#include "session/session.hpp"
#include "ui/context.hpp"

namespace retroscena::poetry {

/// What the Options button opens: the door, the punctuation and where the poem comes from.
class OptionsForm {
public:
    /// Call it right after that button. Returns true when it has dealt a round.
    bool draw(ui::Context& ui, Session& session, bool open);

private:
    void draw_poem_choice(ui::Context& ui, const Library& library);
    [[nodiscard]] Options options_for(std::string_view poem) const;
    [[nodiscard]] Options chosen_options(const Library& library) const;

    int door_ = 0;
    bool keep_punctuation_ = false;
    int source_ = 0; ///< Any poem, the user's own lines, then each poem of the library.
    std::string title_;
    std::string lines_;
    std::optional<Message> problem_;
};

/// The present round's options at a door. A poem that the player chose stays until it has been played out.
Options options_at_door(const Table& table, bool back);

} // namespace retroscena::poetry
