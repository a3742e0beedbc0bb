"""A random skin: the look of each kind of cell, and whole boards in it."""

from random import Random

import colours
import glyphs
import numpy as np
from colours import BLACK, WHITE, Colour
from PIL import Image, ImageDraw

# Cells are drawn at this size, then scaled.
SIDE = 64
DOWN, ACROSS = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]
# The signs of cells that are not open: plain, flagged, and with a question mark.
CLOSED = ".F?"
USUAL_INKS = [(0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0), (0, 128, 128), BLACK, (128, 128, 128)]


def relief(rng: Random, style: str) -> np.ndarray:
    """How much lighter each pixel of a tile is than its colour."""
    depth = rng.uniform(12, 70)
    rim = np.maximum(abs(DOWN), abs(ACROSS)) > 1 - rng.uniform(0.1, 0.3)
    forms = {
        "flat": 0 * DOWN,
        "bevel": rim * -np.sign(DOWN + ACROSS) * depth,
        "sunken": rim * (DOWN + ACROSS < 0) * -depth / 2,
        "outline": rim * depth * rng.choice([-0.6, 0.6]),
        "ledge": (DOWN > rng.uniform(0.65, 0.85)) * -depth,
        "slope": -(DOWN + rng.choice([0, 1]) * ACROSS) * depth / 3,
        "dome": -((DOWN**2 + ACROSS**2) ** rng.choice([1, 2])) * depth / 4,
        "gloss": (DOWN + rng.choice([0, 0.5]) * ACROSS**2 < rng.uniform(-0.4, 0.1)) * depth / 2 + rim * -depth / 3,
        "grain": np.random.default_rng(rng.getrandbits(32)).normal(0, depth / 8, (16, 16)).repeat(4, 0).repeat(4, 1),
    }
    return np.asarray(forms[style])[..., None]


class Skin:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.parting = rng.choice(["lines"] * 4 + ["gaps"] * 4 + ["checks", "merged"])
        self.choose_tiles()
        self.choose_glyphs()

    def choose_tiles(self) -> None:
        rng = self.rng
        closed_style = rng.choice(["flat", "bevel"] * 4 + ["outline", "ledge", "slope", "dome", "gloss", "grain"])
        open_style = rng.choice(["flat"] * 12 + ["sunken", "outline", "slope", "dome", "grain"])
        if self.parting in ("checks", "merged"):
            closed_style = open_style = "flat"
        self.closed_relief = relief(rng, closed_style)
        self.open_relief = relief(rng, open_style)
        self.open = colours.any_colour(rng)
        near = colours.shade(self.open, rng.choice([-1, 1]) * rng.uniform(16, 60))
        self.closed = rng.choice([near, colours.contrasting(rng, self.open, 16)])
        if closed_style == "bevel" and rng.random() < 0.5:
            self.closed = self.open
        self.between = colours.shade(self.open, rng.choice([-1, -1, 1]) * rng.uniform(12, 90))
        if self.parting == "gaps" and rng.random() < 0.5:
            self.between = rng.choice([self.open, colours.any_colour(rng), colours.any_colour(rng)])
        if abs(colours.brightness(self.between) - colours.brightness(self.closed)) < 10:
            self.between = colours.shade(self.closed, -25)
        self.check = rng.uniform(5, 16) if self.parting in ("checks", "merged") or rng.random() < 0.08 else 0

        self.mask = Image.new("L", (SIDE, SIDE), 0 if self.parting in ("lines", "gaps") else 255)
        draw = ImageDraw.Draw(self.mask)
        if self.parting == "lines":
            line = rng.randint(2, 4)
            start = rng.choice([0, line // 2, line])
            draw.rectangle((start, start, SIDE - 1 - line + start, SIDE - 1 - line + start), 255)
        if self.parting == "gaps":
            inset = rng.choice([1, 2, 2, 3, 4, 5, 6])
            radius = rng.choice([0, 3, 5, 8, 12, rng.randint(12, 30)])
            draw.rounded_rectangle((inset, inset, SIDE - 1 - inset, SIDE - 1 - inset), radius, 255)

    def choose_glyphs(self) -> None:
        rng = self.rng
        self.lettering = glyphs.Lettering(rng)
        self.height = rng.choice([rng.uniform(0.24, 0.5), rng.uniform(0.4, 0.65), rng.uniform(0.5, 0.76)])
        self.icon_height = min(0.8, max(0.36, self.height * rng.uniform(0.9, 1.4)))
        self.offset = (rng.gauss(0, 0.015), rng.gauss(0, 0.03))
        is_tinted = rng.random() < 0.12
        self.grounds = {sign: self.closed for sign in CLOSED} | {sign: self.open for sign in "0*"}
        for digit in "12345678":
            self.grounds[digit] = colours.mix(self.open, colours.vivid(rng), 0.4) if is_tinted else self.open
        if rng.random() < 0.2:
            self.grounds["F"] = colours.any_colour(rng)
        if rng.random() < 0.4:
            self.grounds["*"] = rng.choice([self.closed, colours.red(rng), colours.vivid(rng)])
        one_ink = colours.contrasting(rng, self.open, 70)
        wishes = rng.choice([USUAL_INKS, [one_ink] * 8, [colours.vivid(rng) for _ in range(8)]])
        self.inks = {
            digit: colours.contrasting(rng, self.grounds[digit], 28, wish) for digit, wish in zip("12345678", wishes)
        }
        self.flag = glyphs.flag(rng, self.grounds["F"])
        self.mine = glyphs.mine(rng, self.grounds["*"])

    def glyph(self, sign: str) -> tuple[Image.Image, float]:
        """The picture on a cell and its share of the cell's height. `o` is a 0 that is written out."""
        if sign in "F*":
            return self.flag if sign == "F" else self.mine, self.icon_height
        ink = self.inks.get(sign) or colours.contrasting(self.rng, self.grounds.get(sign, self.open), 40)
        return self.lettering.write("0" if sign == "o" else sign, ink), self.height

    def cell(self, sign: str, is_odd: bool, size: int) -> Image.Image:
        ground: Colour = self.grounds.get(sign, self.open)
        is_closed = sign in CLOSED
        if is_odd and not (is_closed and self.parting == "merged"):
            ground = colours.shade(ground, -self.check)
        shaded = np.array(ground) + (self.closed_relief if is_closed else self.open_relief)
        image = Image.new("RGB", (SIDE, SIDE), self.between)
        image.paste(Image.fromarray(shaded.clip(0, 255).astype(np.uint8)), mask=self.mask)
        if sign not in ".0":
            glyph, height = self.glyph(sign)
            # However small the cell, its glyph has the pixels to be read.
            scale = SIDE * min(max(height, 7 / size) / glyph.height, 0.8 / glyph.width)
            glyph = glyph.resize((max(2, round(glyph.width * scale)), round(glyph.height * scale)))
            left = round((SIDE - glyph.width) / 2 + SIDE * self.offset[0])
            top = round((SIDE - glyph.height) / 2 + SIDE * self.offset[1])
            image.paste(glyph, (left, top), glyph)
        return image.resize((size, size), Image.Resampling.BOX if size < SIDE else Image.Resampling.BILINEAR)

    def board(self, rows: list[str], size: int) -> Image.Image:
        image = Image.new("RGB", (size * len(rows[0]), size * len(rows)))
        cells: dict[tuple[str, bool], Image.Image] = {}
        for row, signs in enumerate(rows):
            for column, sign in enumerate(signs):
                key = (sign, self.check > 0 and (row + column) % 2 == 1)
                if key not in cells:
                    cells[key] = self.cell(*key, size)
                image.paste(cells[key], (column * size, row * size))
        if self.rng.random() < 0.1:
            light = Image.linear_gradient("L").resize(image.size).point(lambda value: value // 6)
            image.paste(self.rng.choice([BLACK, WHITE]), mask=light)
        return image
