// A spot light and a path as React state, edited in React Three Fiber and drawn on demand.
import { Canvas } from "@react-three/fiber";
import { splineVisualizer, spotLightVisualizer } from "helve";
import { Gizmo, Handle, Handles, TransformControls, Visualized } from "helve/react";
import { StrictMode, useEffect, useMemo, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { MathUtils, Object3D } from "three";

import { firstPath, tubeOf } from "./road.js";

const [SPOT, SPLINE] = [spotLightVisualizer(), splineVisualizer()];

function Editor() {
  const [lamp, setLamp] = useState({ range: 4, innerDegrees: 15, outerDegrees: 28 });
  const [path, setPath] = useState(firstPath);
  const [radius, setRadius] = useState(0.6);
  const [lampX, setLampX] = useState(-1.5);
  const [crateX, setCrateX] = useState(-4);
  const [selected, select] = useState("lamp");
  const [aim] = useState(() => new Object3D());
  const holder = useRef(/** @type {import("three").Group | null} */ (null));
  const tube = useMemo(() => tubeOf(path), [path]);
  useEffect(() => () => tube.dispose(), [tube]);
  const points = path.points.map(({ position }) => position.map((each) => each.toFixed(1)).join(" "));

  return (
    <>
      <output>
        Lamp at x {lampX.toFixed(1)}, range {lamp.range.toFixed(1)} · Ball {radius.toFixed(1)} · Path {points.join(", ")} · Crate at x {crateX.toFixed(1)}
      </output>
      <Canvas frameloop="demand" camera={{ fov: 40, position: [3, 6, 11] }}>
        <hemisphereLight args={[0xffffff, 0x202028, 0.8]} />
        <mesh rotation-x={-Math.PI / 2}>
          <planeGeometry args={[12, 8]} />
          <meshStandardMaterial color={0x77808f} />
        </mesh>
        <Handles>
          <Gizmo object={selected === "lamp" ? holder : null} onChange={([moved]) => setLampX(moved.position.x)} />
          <group ref={holder} position={[-1.5, 3, 0]} rotation-x={-Math.PI / 2}>
            <Visualized by={SPOT} value={lamp} onChange={setLamp} selected={selected === "lamp"} onClick={() => select("lamp")} />
            <primitive object={aim} position-z={-1} />
            <spotLight
              args={[0xffe2b0, 60]}
              position={[0, 0, 0]}
              target={aim}
              distance={lamp.range}
              angle={MathUtils.degToRad(lamp.outerDegrees)}
              penumbra={1 - lamp.innerDegrees / (lamp.outerDegrees || 1)}
            />
          </group>
          <Visualized by={SPLINE} value={path} onChange={setPath} selected={selected === "path"} />
          <mesh geometry={tube} onClick={() => select("path")}>
            <meshStandardMaterial color={0xd9a066} />
          </mesh>
          <group position={[3, 0.6, -2]}>
            <Handle value={radius} onChange={setRadius}>
              {(helve, variable) => helve.radius("radius", [0, 0, 0], variable)}
            </Handle>
            <mesh scale={radius}>
              <sphereGeometry />
              <meshStandardMaterial color={0x77808f} />
            </mesh>
          </group>
        </Handles>
        <TransformControls position-x={-4} position-y={0.3} position-z={-2} size={0.7} onObjectChange={({ target }) => setCrateX(target.object.position.x)}>
          <mesh>
            <boxGeometry args={[0.6, 0.6, 0.6]} />
            <meshStandardMaterial color={0x77808f} />
          </mesh>
        </TransformControls>
      </Canvas>
    </>
  );
}

createRoot(/** @type {HTMLElement} */ (document.getElementById("root"))).render(
  <StrictMode>
    <Editor />
  </StrictMode>,
);
