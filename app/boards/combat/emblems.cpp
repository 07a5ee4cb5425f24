#include "boards/combat/emblems.hpp"

#include "ui/pen.hpp"

// A picture has its own colours, the same in every theme. It is drawn on a sheet of 100 by 100.
namespace retroscena::combat {
namespace {

using ui::Colour;
using ui::faded;
using ui::Paint;
using ui::Pen;
using ui::rgb;

constexpr Colour shadow = rgb(0x120f1c);
constexpr Colour gold = rgb(0xf3cd6b);
constexpr Colour old_gold = rgb(0xa5762a);
constexpr Colour steel = rgb(0xe9eef6);
constexpr Colour dark_steel = rgb(0x737f96);

void sparkle(const Pen& pen, ImVec2 centre, float size, Colour colour) {
    for (const ImVec2 arm : {ImVec2{size, size * 0.28F}, ImVec2{size * 0.28F, size}}) {
        pen.shape({centre - ImVec2{arm.x, 0}, centre - ImVec2{0, arm.y}, centre + ImVec2{arm.x, 0},
                   centre + ImVec2{0, arm.y}},
                  colour);
    }
}

/// A shield over crossed swords.
void warrior(const Pen& pen, bool foe) {
    for (const float side : {-1.0F, 1.0F}) {
        const auto at = [&](float x, float y) { return ImVec2{50 + side * x, y}; };
        pen.shape({at(29, 21), at(27.5F, 29), at(-17, 72), at(-22, 67), at(21, 22.5F)}, {steel, dark_steel});
        pen.line({at(-20, 70), at(-27, 77)}, rgb(0x4a2a18), 4.5F);
        pen.line({at(-27, 63), at(-13, 77)}, gold, 4);
        pen.disc(at(-28, 78), 3.4F, gold);
    }
    pen.shape({{30, 31}, {50, 24}, {70, 31}, {70, 53}, {63, 69}, {50, 81}, {37, 69}, {30, 53}}, {steel, dark_steel});
    pen.shape({{34, 34}, {50, 28.5F}, {66, 34}, {66, 52}, {60, 66}, {50, 75.5F}, {40, 66}, {34, 52}},
              foe ? Paint{rgb(0xc0353f), rgb(0x641622)} : Paint{rgb(0x3c73d1), rgb(0x1b3571)});
    pen.shape({{50, 28.5F}, {66, 34}, {66, 52}, {60, 66}, {50, 75.5F}}, faded(shadow, 0.2F));
    pen.line({{37, 57}, {50, 44}, {63, 57}}, gold, 6);
    pen.disc({50, 62}, 3.2F, gold);
}

/// A pointed hat over two bright eyes and a beard.
void mage(const Pen& pen, bool foe) {
    const Paint felt = foe ? Paint{rgb(0xd65590), rgb(0x7a2150)} : Paint{rgb(0xb7a2ff), rgb(0x6247c4)};
    pen.oval({50, 66}, {17, 12}, shadow);
    pen.shape({{35, 72}, {50, 70}, {65, 72}, {59, 84}, {50, 92}, {41, 84}},
              foe ? Paint{rgb(0x4a2747), rgb(0x2a1530)} : Paint{rgb(0xffffff), rgb(0xaab0c8)});
    for (const float x : {43.0F, 57.0F}) {
        pen.glow({x, 67}, {7, 6}, faded(gold, 0.6F));
        pen.oval({x, 67}, {2.6F, 1.8F}, rgb(0xfff4c4));
    }
    pen.oval({50, 56}, {34, 7.5F}, {felt.bottom, ui::mixed(felt.bottom, shadow, 0.35F)});
    pen.shape({{33, 55}, {45, 21}, {55, 13}, {59, 27}, {67, 55}, {50, 58}}, felt);
    pen.shape({{54, 13}, {71, 23}, {57, 24}}, felt.top);
    pen.curve({34.5F, 50}, {50, 56}, {65.5F, 50}, gold, 5);
    sparkle(pen, {51, 37}, 7, rgb(0xfff4c4));
    sparkle(pen, {24, 36}, 5, gold);
    sparkle(pen, {77, 39}, 4, gold);
}

/// A drawn bow.
void archer(const Pen& pen, bool foe) {
    const Colour feather = foe ? rgb(0xf0605d) : rgb(0xf4f7ee);
    pen.line({{27, 23}, {31, 69}, {77, 73}}, faded(steel, 0.85F), 1.4F);
    pen.curve({27, 23}, {88, 12}, {77, 73}, rgb(0x53301a), 8);
    pen.curve({27, 23}, {88, 12}, {77, 73}, rgb(0xdca05a), 4.6F);
    pen.disc({27, 23}, 3.8F, gold);
    pen.disc({77, 73}, 3.8F, gold);
    pen.line({{26, 74}, {73, 27}}, rgb(0xf5e3bd), 3);
    pen.shape({{81, 19}, {76, 34}, {66, 24}}, {steel, dark_steel});
    pen.shape({{41, 59}, {30, 70}, {20, 69}, {31, 58}}, feather);
    pen.shape({{41, 59}, {30, 70}, {31, 80}, {42, 69}}, ui::mixed(feather, shadow, 0.25F));
}

Colour greyed(Colour colour) {
    const unsigned light = ((colour & 0xFF) + 2 * ((colour >> 8) & 0xFF) + ((colour >> 16) & 0xFF)) / 7 + 30;
    return (colour & IM_COL32_A_MASK) | light * 0x010101;
}

} // namespace

void draw_emblem(ui::Context& ui, ui::Rect area, std::size_t kind, bool foe, bool fallen) {
    const std::array<Paint, 3> grounds{
        {{rgb(0xa85d2a), rgb(0x4a2414)}, {rgb(0x433289), rgb(0x1d1545)}, {rgb(0x2b8058), rgb(0x103626)}}};
    const Pen pen(ui, area, {100, 100});
    const int first = pen.mark();
    pen.disc({50, 50}, 50, foe ? Paint{rgb(0xf0706c), rgb(0x7d1c28)} : Paint{gold, old_gold});
    pen.disc({50, 50}, 45.5F, grounds[kind]);
    pen.glow({50, 42}, {37, 37}, faded(steel, 0.2F));
    std::array{warrior, mage, archer}[kind](pen, foe);
    if (fallen) {
        for (ImDrawVert& vertex : pen.since(first)) {
            vertex.col = greyed(vertex.col);
        }
    }
}

} // namespace retroscena::combat
