import io
from pathlib import Path

from PIL import Image


def a_picture(size=(320, 200), format="JPEG", mode="RGB", **options):
    output = io.BytesIO()
    Image.new(mode, size, "teal").save(output, format, **options)
    return output.getvalue()


# 128 by 64, red on the left and blue on the right, and marked as turned a quarter.
# The decoder cannot write one.
A_HEIC = (Path(__file__).parent / "sideways.heic").read_bytes()
A_PDF = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"
