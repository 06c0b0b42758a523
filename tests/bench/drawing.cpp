#include "tests/bench/drawing.h"

#include "render/gl/gl.h"
#include "render/scene/view.h"
#include "render/shading/lighting.h"

#include <QOpenGLShaderProgram>
#include <QOpenGLVersionFunctionsFactory>

namespace hw::bench {
namespace {

constexpr auto cubeVertexShader = R"(#version 330 core
layout(location = 0) in vec4 cornerAndLight;
layout(location = 1) in vec3 cell;
layout(location = 2) in vec3 color;
uniform mat4 toClip;
flat out vec3 paint;
void main() {
    gl_Position = toClip * vec4(cell + cornerAndLight.xyz, 1);
    paint = color * cornerAndLight.w;
})";

constexpr auto cubeFragmentShader = R"(#version 330 core
flat in vec3 paint;
out vec4 result;
void main() { result = vec4(paint, 1); })";

template <class Item>
void fillBuffer(Gl& gl, GLenum target, GLuint buffer, const std::vector<Item>& items) {
    gl.glBindBuffer(target, buffer);
    gl.glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                    GL_STATIC_DRAW);
}

} // namespace

double instancedCubesSeconds(const Frame& start, int frames) {
    std::vector<glm::vec4> corners;
    std::vector<std::uint8_t> indices;
    for (const SolidFace& face : solidOf(Shape::Cube, {}).faces) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<std::uint8_t>(corners.size() + corner));
        for (const glm::ivec3& corner : face.corners)
            corners.emplace_back(corner / latticeSteps, lighting::ambientBase + lighting::keyOn(face.normal));
    }
    std::vector<glm::vec3> cells;
    std::vector<glm::vec3> colors;
    start.ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        cells.emplace_back(cell);
        colors.push_back(channelsOf(block.color()));
    });

    Gl& gl = *QOpenGLVersionFunctionsFactory::get<Gl>();
    gl.initializeOpenGLFunctions();
    const GlObject vertexArray(gl, GlObject::Kind::VertexArray);
    constexpr auto buffer = GlObject::Kind::Buffer;
    const std::array<GlObject, 4> buffers{{{gl, buffer}, {gl, buffer}, {gl, buffer}, {gl, buffer}}};
    gl.glBindVertexArray(vertexArray);
    const auto addAttribute = [&](GLuint location, const auto& values) {
        fillBuffer(gl, GL_ARRAY_BUFFER, buffers[location], values);
        gl.glEnableVertexAttribArray(location);
        gl.glVertexAttribPointer(location, values.front().length(), GL_FLOAT, GL_FALSE, 0, nullptr);
        gl.glVertexAttribDivisor(location, location == 0 ? 0 : 1);
    };
    addAttribute(0, corners);
    addAttribute(1, cells);
    addAttribute(2, colors);
    fillBuffer(gl, GL_ELEMENT_ARRAY_BUFFER, buffers[3], indices);

    QOpenGLShaderProgram program;
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, cubeVertexShader) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, cubeFragmentShader) || !program.bind())
        throw std::runtime_error(program.log().toStdString());
    gl.glBindFramebuffer(GL_FRAMEBUFFER, start.framebuffer);
    gl.glViewport(0, 0, start.deviceSize.x, start.deviceSize.y);
    DrawState().apply(gl);
    return orbitSeconds(start, frames, [&](const Frame& frame) {
        const double distance = frame.camera.distance();
        const glm::mat4 toClip(
            View::of(frame.camera, frame.deviceSize, {distance / 20, distance * 4}).toClip);
        gl.glUniformMatrix4fv(program.uniformLocation("toClip"), 1, GL_FALSE, &toClip[0].x);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_BYTE,
                                   nullptr, static_cast<GLsizei>(cells.size()));
    });
}

Ship tenfold(const Ship& ship) {
    const glm::ivec3 pitch = bricksOf(ship.blocks.bounds()).size() + 1;
    const glm::ivec3 abreast = pitch.x < pitch.z ? glm::ivec3(pitch.x, 0, 0) : glm::ivec3(0, 0, pitch.z);
    const glm::ivec3 astern = glm::ivec3(pitch.x, 0, pitch.z) - abreast;
    std::vector<PlacedBrick> bricks;
    for (const PlacedBrick& placed : ship.blocks.bricks())
        for (int copy = 0; copy < 10; ++copy)
            bricks.push_back({placed.coord + abreast * (copy % 5) + astern * (copy / 5),
                              std::make_shared<const Brick>(*placed.brick)});
    Ship ten(ship.catalog);
    ten.blocks.setBricks(std::move(bricks));
    return ten;
}

} // namespace hw::bench
