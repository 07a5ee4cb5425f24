#include "gl/guillotine.hpp"
#include "support/catch.hpp"
#include "support/display.hpp"
#include "support/fixtures.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>

using namespace retroscena;
using namespace retroscena::gl;

namespace {

/// A current OpenGL 3.3 core context, on a display of its own.
class Context {
public:
    Context() {
        REQUIRE(glfwInit() == GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwMakeContextCurrent(glfwCreateWindow(64, 64, "", nullptr, nullptr));
        REQUIRE(gladLoadGL(glfwGetProcAddress) != 0);
    }
    ~Context() { glfwTerminate(); }

private:
    test::Display display_{320, 240};
};

using Pixel = std::array<unsigned char, 4>;
using Pixels = std::vector<Pixel>;

/// Bottom row first.
Pixels pixels_of(const Picture& picture) {
    GLint width = 0;
    GLint height = 0;
    glBindTexture(GL_TEXTURE_2D, picture.texture);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    Pixels pixels(static_cast<std::size_t>(width) * height);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
}

struct Scene {
    static constexpr int width = 300;
    static constexpr int height = 150;

    Context context;
    Guillotine guillotine = test::must(Guillotine::create());

    Picture render(const Pose& pose) { return guillotine.render(pose, width, height); }
    Pixels shot(const Pose& pose) { return pixels_of(render(pose)); }
};

/// How many pixels of the shown picture differ enough to be noticed.
std::size_t noticeable_change(const Pixels& before, const Pixels& after) {
    REQUIRE(before.size() == after.size());
    std::size_t changed = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        changed += std::abs(before[i][0] - after[i][0]) + std::abs(before[i][1] - after[i][1]) > 40 ? 1 : 0;
    }
    return changed * Scene::width * Scene::height / before.size();
}

bool is_flesh(const Pixel& pixel) {
    return pixel[0] > 200 && pixel[1] < 100;
}

std::vector<GLint> state() {
    std::vector<GLint> values;
    for (const GLenum what :
         {GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING,
          GL_ARRAY_BUFFER_BINDING, GL_ACTIVE_TEXTURE, GL_TEXTURE_BINDING_2D, GL_VIEWPORT, GL_BLEND, GL_BLEND_SRC_RGB,
          GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) {
        std::array<GLint, 4> value{};
        glGetIntegerv(what, value.data());
        values.insert(values.end(), value.begin(), value.end());
    }
    return values;
}

} // namespace

TEST_CASE_METHOD(Scene, "each stage adds a part that shows in a small picture") {
    Pixels before = shot({});
    for (int stage = 1; stage <= last_stage; ++stage) {
        CAPTURE(stage);
        const Pixels after = shot({.stage = stage});
        CHECK(noticeable_change(before, after) > 100);
        before = after;
    }
}

TEST_CASE_METHOD(Scene, "both endings change the picture and only a defeat shows the flesh") {
    const Pixels waiting = shot({.stage = last_stage});
    const Pixels won = shot({.stage = last_stage, .ending = Ending::victory, .ending_progress = 1});
    const Pixels lost = shot({.stage = last_stage, .ending = Ending::defeat, .ending_progress = 1});
    CHECK(noticeable_change(waiting, won) > 300);
    CHECK(noticeable_change(waiting, lost) > 300);
    CHECK(std::count_if(won.begin(), won.end(), is_flesh) < 20);
    CHECK(std::count_if(lost.begin(), lost.end(), is_flesh) > 500);
}

TEST_CASE_METHOD(Scene, "a picture is drawn again only when it changes") {
    CHECK(render({.stage = 4}).redrawn);
    CHECK_FALSE(render({.stage = 4, .previous_stage = 3}).redrawn);
    const Pose falling{.stage = 5, .previous_stage = 4, .drop = 0.5F};
    CHECK(render(falling).redrawn);
    CHECK_FALSE(render(falling).redrawn);
    CHECK(guillotine.render(falling, width + 40, height).redrawn);
}

TEST_CASE_METHOD(Scene, "the still picture is the same whatever moved before it") {
    const Pixels first = shot({.stage = 5});
    for (int frame = 0; frame < 10; ++frame) {
        CHECK(render({.stage = 5, .drop = frame / 10.0F}).draft);
    }
    CHECK_FALSE(render({.stage = 5}).draft);
    CHECK((shot({.stage = 5}) == first));
}

TEST_CASE_METHOD(Scene, "the picture is opaque and dark where the board writes") {
    for (const Pose& pose : {Pose{.stage = 3}, Pose{.stage = 3, .drop = 0.5F}}) {
        const Pixels pixels = shot(pose);
        CHECK(std::all_of(pixels.begin(), pixels.end(), [](const Pixel& pixel) { return pixel[3] == 255; }));
        CHECK(pixels.back()[0] + pixels.back()[1] + pixels.back()[2] < 150);
    }
}

TEST_CASE_METHOD(Scene, "any size gives a picture and a new one is a draft until it settles") {
    render({});
    for (const auto& [wide, tall] : {std::pair{0, 0}, {-3, 200}, {100000, 2}}) {
        CHECK_FALSE(pixels_of(guillotine.render({}, wide, tall)).empty());
    }
    Picture picture = guillotine.render({}, 800, 400);
    while (picture.draft) {
        picture = guillotine.render({}, 800, 400);
    }
    CHECK(pixels_of(picture).size() == std::size_t{800} * 400);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE_METHOD(Scene, "the caller's OpenGL state neither spoils the picture nor is changed by it") {
    const Pixels clean = shot({.stage = 6});
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
    glViewport(1, 2, 3, 4);
    const auto before = state();
    render({.stage = 6, .drop = 0.5F});
    const Picture picture = render({.stage = 6});
    CHECK(state() == before);
    CHECK((pixels_of(picture) == clean));
    CHECK(glGetError() == GL_NO_ERROR);
}
