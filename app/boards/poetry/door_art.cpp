#include "boards/poetry/door_art.hpp"

#include "ui/draw.hpp"
#include "ui/pen.hpp"

#include <cmath>

// A picture has its own colours, the same in every theme. It is drawn on a sheet of 220 by 300.
namespace retroscena::poetry {
namespace {

using ui::Colour;
using ui::faded;
using ui::mixed;
using ui::Paint;
using ui::Pen;
using ui::rgb;

constexpr float hinge = 56;
constexpr float latch = 164;
constexpr float threshold = 262;
constexpr Colour night = rgb(0x0b0a14);
constexpr Colour lamplight = rgb(0xffc66b);
constexpr Colour brass = rgb(0xf0c869);
constexpr Colour old_brass = rgb(0x9a6f24);
constexpr Colour iron = rgb(0x24242c);
constexpr Colour worn_iron = rgb(0x555866);

/// From 0 to 1, and the same for the same stone every time.
float weathering(int row, int column) {
    return static_cast<float>(((row + 400) * 37 + (column + 400) * (column + 411) * 13) % 17) / 16;
}

void wall(const Pen& pen, bool back) {
    const ui::Rect all = pen.bounds();
    const ImVec2 stone = back ? ImVec2{34, 17} : ImVec2{55, 29};
    const Colour dark = back ? rgb(0x40232a) : rgb(0x2b2a48);
    const Colour light = back ? rgb(0x653433) : rgb(0x3d3b60);
    pen.box(all.min, all.max, back ? rgb(0x231820) : rgb(0x1b1a30));
    for (int row = 0; threshold - row * stone.y > all.min.y; ++row) {
        for (int column = static_cast<int>(all.min.x / stone.x) - 2; column * stone.x < all.max.x; ++column) {
            const ImVec2 corner{(column + 0.5F * (row & 1)) * stone.x, threshold - (row + 1) * stone.y};
            pen.box(corner + ImVec2{1, 1}, corner + stone - ImVec2{1, 1}, mixed(dark, light, weathering(row, column)));
        }
    }
    pen.box(all.min, {all.max.x, 120}, {faded(night, 0.6F), faded(night, 0)});
    pen.box({all.min.x, threshold}, all.max, {rgb(0x2a2838), rgb(0x14131d)});
}

void stone_portal(const Pen& pen) {
    const ImVec2 centre{110, 106};
    const auto stone = [](int row) { return mixed(rgb(0x7d7890), rgb(0xa59eae), weathering(row, row)); };
    pen.arch({38, 34}, {182, threshold}, rgb(0x242238));
    for (int wedge = 0; wedge < 9; ++wedge) {
        const ImVec2 from = ui::around_circle(0.502F + wedge / 18.0F);
        const ImVec2 to = ui::around_circle(0.498F + (wedge + 1) / 18.0F);
        const float outer = wedge == 4 ? 81 : 72;
        pen.shape({centre + from * 55, centre + from * outer, centre + to * outer, centre + to * 55},
                  {stone(wedge), mixed(stone(wedge), night, 0.2F)});
    }
    for (int row = 0; row < 6; ++row) {
        const float top = 107 + row * 26.0F;
        const float reach = row % 2 == 0 ? 21 : 16;
        const Paint paint{stone(row), mixed(stone(row), night, 0.3F)};
        pen.box({hinge - reach, top}, {hinge - 1, top + 24.5F}, paint, 1.5F);
        pen.box({latch + 1, top}, {latch + reach, top + 24.5F}, paint, 1.5F);
    }
    pen.box({36, threshold}, {184, 273}, {rgb(0xa59eae), rgb(0x5d5970)}, 2);
    pen.box({24, 273}, {196, 286}, {rgb(0x8a849b), rgb(0x454258)}, 2);
}

void timber_frame(const Pen& pen) {
    const Paint timber{rgb(0x5a3d28), rgb(0x33211a)};
    pen.box({44, 66}, {176, threshold}, timber);
    pen.box({34, 52}, {186, 72}, {rgb(0x74502f), rgb(0x412a1c)}, 2);
    pen.curve({40, 60}, {100, 56}, {150, 62}, faded(night, 0.3F), 1);
    pen.curve({80, 67}, {130, 64}, {180, 66}, faded(night, 0.3F), 1);
    pen.box({42, threshold}, {178, 272}, {rgb(0x77707c), rgb(0x3c3846)}, 3);
    for (int cobble = 0; cobble < 14; ++cobble) {
        pen.oval({cobble * 17.0F, 281 + (cobble % 2) * 10.0F}, {11, 3.6F},
                 mixed(rgb(0x2b2938), rgb(0x413d4e), weathering(cobble, 2)));
    }
}

/// The shape of the opening, and so of the door.
void doorway(const Pen& pen, bool back, Paint paint) {
    if (back) {
        pen.box({hinge, 72}, {latch, threshold}, paint);
    } else {
        pen.arch({hinge, 52}, {latch, threshold}, paint);
    }
}

void panelled_leaf(const Pen& pen) {
    doorway(pen, false, {rgb(0x1f7a78), rgb(0x10403f)});
    const ImVec2 hub{110, 101};
    pen.arch({72, 62}, {148, 101}, {rgb(0xe59a45), rgb(0xffe3a1)});
    for (int bar = 1; bar < 6; ++bar) {
        pen.line({hub, hub + ui::around_circle(0.5F + bar / 12.0F) * 40}, rgb(0x175a59), 2);
    }
    pen.arch({100, 90}, {120, 102}, rgb(0x1b6b69));
    for (const float left : {67.0F, 115.0F}) {
        for (const auto& [top, bottom] : {std::pair{152.0F, 194.0F}, {203.0F, 243.0F}}) {
            pen.box({left, top}, {left + 38, bottom}, {rgb(0x0b2f30), rgb(0x2a8a85)}, 2);
            pen.box({left + 3, top + 3}, {left + 35, bottom - 3}, {rgb(0x1e6f6d), rgb(0x144c4b)}, 1);
        }
    }
    pen.box({hinge + 3, 250}, {latch - 3, 260}, {brass, old_brass}, 1);
    pen.ring({110, 167}, 9, faded(night, 0.5F), 3);
    pen.ring({110, 165}, 9, brass, 2.6F);
    pen.disc({110, 155}, 4.5F, {brass, old_brass});
    pen.disc({156, 200}, 5.5F, faded(night, 0.5F));
    pen.disc({156, 198}, 5.2F, {rgb(0xfff0b8), old_brass});
}

void plank_leaf(const Pen& pen) {
    doorway(pen, true, rgb(0x24160f));
    for (int plank = 0; plank < 6; ++plank) {
        const float left = hinge + plank * 18.0F;
        const Colour wood = mixed(rgb(0x84552d), rgb(0xa9743f), weathering(plank, 5));
        const float knot = 150 + 60 * weathering(plank, 1);
        pen.box({left + 0.7F, 73}, {left + 17.3F, threshold - 1}, {wood, mixed(wood, night, 0.45F)});
        pen.curve({left + 5, 76}, {left + 10, knot}, {left + 4, 256}, faded(night, 0.2F), 0.8F);
        pen.curve({left + 13, 90}, {left + 9, knot}, {left + 14, 240}, faded(night, 0.16F), 0.8F);
        pen.oval({left + 9, knot}, {1.6F, 3.4F}, faded(night, plank % 2 == 0 ? 0.35F : 0));
    }
    for (const float y : {92.0F, 228.0F}) {
        pen.box({hinge, y - 4}, {136, y + 4}, {worn_iron, iron}, 1);
        pen.shape({{132, y}, {140, y - 8}, {154, y}, {140, y + 8}}, {worn_iron, iron});
        for (int rivet = 0; rivet < 5; ++rivet) {
            pen.disc({64 + rivet * 19.0F, y}, 1.6F, rgb(0x9a9caa));
        }
    }
    pen.shape({{148, 167}, {156, 176}, {148, 185}, {140, 176}}, {worn_iron, iron});
    pen.ring({148, 186}, 9, iron, 3.6F);
    pen.ring({148, 185.4F}, 9, rgb(0x7c7f8e), 1.4F);
}

/// `side` is -1 for the eye on the left and 1 for the other.
void eye(const Pen& pen, float side, const DoorLook& look) {
    const ImVec2 centre{110 + side * 14, 128};
    const ImVec2 pupil = centre + ImVec2{look.gaze * 3.6F, 0.3F};
    pen.oval(centre, {8.5F, 5.4F - 1.6F * look.frown}, rgb(0xfff8ea));
    pen.disc(pupil, 3.9F, rgb(0x3f7fa8));
    pen.disc(pupil, 2.1F, night);
    pen.disc(pupil + ImVec2{1.2F, -1.3F}, 0.9F, rgb(0xffffff));
    pen.curve(centre + ImVec2{-side * 9, -7 + 4.5F * look.frown}, centre + ImVec2{0, -10.5F + 5 * look.frown},
              centre + ImVec2{side * 10, -7 - look.frown}, rgb(0x21130e), 3.2F);
}

void slot(const Pen& pen, const DoorLook& look) {
    const Paint metal = look.back ? Paint{rgb(0x747787), iron} : Paint{brass, old_brass};
    pen.box({74, 113}, {146, 144}, faded(night, 0.45F), 5);
    pen.box({74, 111}, {146, 142}, metal, 5);
    pen.box({79, 116}, {141, 137}, night, 3);
    pen.box({83, 116}, {137, 137}, {rgb(0x5c3a2a), rgb(0xc08a62)}, 3);
    eye(pen, -1, look);
    eye(pen, 1, look);
    const float edge = std::lerp(83.0F, 141.0F, look.shut);
    pen.box({79, 116}, {edge, 137}, {metal.bottom, metal.top}, 2);
    pen.box({edge - 3.5F, 121}, {edge - 1.5F, 132}, faded(night, 0.6F), 1);
}

/// The door turns inwards on its hinges: it narrows, and its far edge shrinks and darkens.
void swinging_leaf(const Pen& pen, const DoorLook& look) {
    const int first = pen.mark();
    (look.back ? plank_leaf : panelled_leaf)(pen);
    slot(pen, look);
    if (look.open <= 0) {
        return;
    }
    const ImVec2 pivot = pen.on_screen({hinge, 200});
    const float width = pen.on_screen({latch, 0}).x - pivot.x;
    for (ImDrawVert& vertex : pen.since(first)) {
        const ImVec2 from_pivot = vertex.pos - pivot;
        const float shrink = 1 - 0.14F * look.open * from_pivot.x / width;
        vertex.pos = pivot + ImVec2{from_pivot.x * (1 - 0.76F * look.open), from_pivot.y * shrink};
        vertex.col = mixed(vertex.col, vertex.col & IM_COL32_A_MASK, 0.3F * look.open);
    }
}

/// The club itself: shelves of books in a warm light.
void room(const Pen& pen, bool back) {
    doorway(pen, back, {rgb(0xf2a94f), rgb(0xffedbd)});
    for (int shelf = 0; shelf < 3; ++shelf) {
        const float y = 134 + shelf * 36.0F;
        for (int book = 0; book < 9; ++book) {
            const float shade = weathering(shelf, book);
            pen.box({90 + book * 7.5F, y - 17 - 9 * shade}, {96.5F + book * 7.5F, y},
                    faded(book % 3 == shelf ? rgb(0x3c6f66) : rgb(0x9c3f2a), 0.35F + 0.3F * shade));
        }
        pen.box({84, y}, {latch, y + 3.5F}, faded(rgb(0x7a4420), 0.7F));
    }
    pen.box({hinge, 240}, {latch, threshold}, {rgb(0xd99a52), rgb(0xffe2a6)});
}

void lantern(const Pen& pen, ImVec2 flame) {
    const auto at = [&](float x, float y) { return flame + ImVec2{x, y}; };
    pen.glow(flame, {120, 130}, faded(lamplight, 0.26F));
    pen.glow(flame, {34, 38}, faded(lamplight, 0.6F));
    pen.box(at(-4, -44), at(4, -30), iron, 2);
    pen.ring(at(0, -26), 3.6F, iron, 1.8F);
    pen.shape({at(-11, -12), at(11, -12), at(7, 14), at(-7, 14)}, {rgb(0xffb84d), rgb(0xffe9ad)});
    pen.oval(at(0, 1), {2.8F, 6}, rgb(0xfffdf2));
    pen.line({at(-11, -12), at(-7, 14), at(7, 14), at(11, -12)}, iron, 1.8F);
    pen.shape({at(-14, -11), at(-3, -23), at(3, -23), at(14, -11)}, {worn_iron, iron});
    pen.shape({at(-8, 14), at(8, 14), at(0, 22)}, iron);
}

void ivy(const Pen& pen) {
    const auto stem = [](float height) { return ImVec2{19 + 8 * std::sin(height / 24), threshold - height}; };
    for (int leaf = 0; leaf < 22; ++leaf) {
        const ImVec2 root = stem(leaf * 9.0F);
        const float way = leaf % 2 == 0 ? 1 : -1;
        const Colour green = mixed(rgb(0x25583f), rgb(0x4c9460), weathering(leaf, 3));
        pen.line({root, stem((leaf + 1) * 9.0F)}, rgb(0x2f3d2a), 1.4F);
        pen.shape({root, root + ImVec2{way * 3, -8}, root + ImVec2{way * 14, -7}, root + ImVec2{way * 9, 3}}, green);
    }
    pen.shape({{5, 250}, {33, 250}, {29, 276}, {9, 276}}, {rgb(0xb0603c), rgb(0x5e3022)});
    pen.box({3, 246}, {35, 253}, rgb(0xbd6d46), 1.5F);
}

void cat_on_barrel(const Pen& pen) {
    pen.box({176, 214}, {216, 274}, {rgb(0x7d5430), rgb(0x382418)}, 10);
    for (const float x : {186.0F, 196.0F, 206.0F}) {
        pen.curve({x, 215}, {x + (x - 196) * 0.4F, 244}, {x, 273}, faded(night, 0.45F), 1);
    }
    for (const float y : {224.0F, 259.0F}) {
        pen.box({175.5F, y}, {216.5F, y + 4.5F}, {worn_iron, iron}, 1);
    }
    const Colour fur = rgb(0x0d0c14);
    pen.curve({204, 212}, {220, 214}, {211, 238}, fur, 3.6F);
    pen.oval({197, 202}, {11, 14}, fur);
    pen.oval({194, 185}, {9, 7.5F}, fur);
    for (const float side : {-1.0F, 1.0F}) {
        pen.shape({{194 + side * 9, 184}, {194 + side * 8, 172}, {194 + side, 179}}, fur);
        pen.oval({194 + side * 3.8F, 185}, {2, 1.4F}, rgb(0xd6e86a));
    }
}

} // namespace

void draw_door(ui::Context& ui, ui::Rect area, const DoorLook& look) {
    area = area.snapped();
    if (std::min(area.width(), area.height()) < 16) {
        return;
    }
    const Pen pen(ui, area, {220, 300});
    ui.canvas().PushClipRect(area.min, area.max, true);
    wall(pen, look.back);
    (look.back ? timber_frame : stone_portal)(pen);
    if (look.open > 0) {
        room(pen, look.back);
    }
    swinging_leaf(pen, look);
    (look.back ? cat_on_barrel : ivy)(pen);
    lantern(pen, look.back ? ImVec2{22, 112} : ImVec2{201, 112});
    pen.shape({{hinge + 22, threshold}, {latch, threshold}, {215, 300}, {55, 300}},
              {faded(lamplight, 0.75F * look.open), faded(lamplight, 0)});
    pen.glow({120, 170}, {130, 170}, faded(lamplight, 0.35F * look.open));
    ui.canvas().PopClipRect();

    // A clip has square corners: a frame in the panel's colour rounds them.
    const float frame = ui.px(4);
    ui::outline(ui, area.inset(-frame), ui.theme().panel, ui.px(9) + frame, frame + 1);
}

} // namespace retroscena::poetry
