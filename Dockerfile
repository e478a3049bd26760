FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --no-transfer-progress -Dmaven.test.skip package

FROM eclipse-temurin:25-jre
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home slidewise \
    && install -d -o slidewise /data
COPY --from=build /build/target/slidewise.jar /app/slidewise.jar
# With an archive of its classes from a trial start, the site starts much sooner.
RUN java -XX:ArchiveClassesAtExit=/app/slidewise.jsa -Dspring.context.exit=onRefresh -jar /app/slidewise.jar \
        --slidewise.data-dir=/tmp/trial \
    && rm -rf /tmp/trial

USER 10001
ENV SLIDEWISE_DATA_DIR=/data SERVER_ADDRESS=0.0.0.0
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD curl --fail --silent "http://127.0.0.1:${SERVER_PORT:-8080}${SERVER_SERVLET_CONTEXT_PATH:-}/readyz"
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+ExitOnOutOfMemoryError", "-XX:+UseTransparentHugePages", "-XX:SharedArchiveFile=/app/slidewise.jsa", "-jar", "/app/slidewise.jar"]
