FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt ./
COPY agents agents
COPY journeys journeys
COPY scenarios scenarios
COPY server server
COPY static static
COPY templates templates
# Any value adds the libraries that DESKHAND_LOCAL_EMBEDDINGS needs.
ARG LOCAL_EMBEDDINGS=
RUN python -m venv /opt/deskhand \
 && /opt/deskhand/bin/pip install --no-cache-dir --constraint constraints.txt ".${LOCAL_EMBEDDINGS:+[embeddings]}"

FROM python:3.11-slim
COPY --from=build /opt/deskhand /opt/deskhand
RUN useradd --create-home --uid 1000 deskhand && install --directory --owner deskhand /data /models
ENV PATH=/opt/deskhand/bin:$PATH DESKHAND_DATA=/data HF_HOME=/models
USER deskhand
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
CMD ["deskhand", "serve", "--host", "0.0.0.0"]
