// Names that HLSL declares and lowlit does not. Using one is no mistake in the source.

const TYPES = new RegExp(
  "^(vk|dx|string|sampler(1D|2D|3D|CUBE|_state)|texture|FeedbackTexture2D(Array)?|(Input|Output)Patch|" +
    "(Point|Line|Triangle)Stream|Ray(Query|Desc)|Raytracing\\w+|BuiltInTriangle\\w+|\\w+Node(Input|Output)\\w*|" +
    "(Empty)?NodeOutput\\w*|SubpassInput(MS)?|\\w+RootSignature|\\w+HitGroup|StateObjectConfig|__detail|" +
    "(RAY_FLAG|HIT_KIND|COMMITTED|CANDIDATE|RAYQUERY_FLAG)_\\w+)$",
);

const FUNCTIONS = new RegExp(
  "^(abort|printf|errorf|source_mark|tex(1D|2D|3D|CUBE)\\w*|Process\\w+TessFactors\\w*|EvaluateAttribute\\w+|" +
    "GetAttributeAtVertex|GetRenderTargetSample\\w+|TraceRay|ReportHit|CallShader|IgnoreHit|AcceptHitAndEndSearch|" +
    "DispatchRays\\w+|(World|Object)Ray\\w+|RayT(Min|Current)|RayFlags|(Primitive|Instance|Geometry)Index|InstanceID|HitKind|" +
    "(ObjectToWorld|WorldToObject)\\w*|ClusterID|TriangleObjectPositions|SetMeshOutputCounts|DispatchMesh|AllocateRayQuery|" +
    "CreateResourceFromHeap|GetRemainingRecursionLevels|(Resource|Sampler)DescriptorHeap|__builtin_\\w+|__(is|has)_\\w+)$",
);

export function isLackedType(name: string): boolean {
  return TYPES.test(name);
}

export function isLackedName(name: string): boolean {
  return TYPES.test(name) || FUNCTIONS.test(name);
}
