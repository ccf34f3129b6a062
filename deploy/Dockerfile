# From the project's root: docker build -f deploy/Dockerfile -t kotobot .
FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/kotobot UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home kotobot && install -d -m 700 -o kotobot /data
COPY --from=build /opt/kotobot /opt/kotobot
ENV PATH=/opt/kotobot/bin:$PATH DATA_DIR=/data MONITOR_ADDRESS=9090 WEBHOOK_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=30s --timeout=15s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:9090/health')"]
ENTRYPOINT ["kotobot"]
